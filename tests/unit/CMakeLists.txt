qsc_folders(random stats report data kernel experiment cli diagnostics source syntax theory frontend ir lower compare)
