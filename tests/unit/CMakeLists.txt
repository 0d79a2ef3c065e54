qsc_folders(random stats report data entities kernel experiment cli diagnostics source syntax theory compare)
