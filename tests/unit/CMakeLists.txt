qsc_folders(random stats report entities kernel experiment cli diagnostics source syntax theory compare)
