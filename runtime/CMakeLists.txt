qsc_folders(abi random stats report entities kernel blocks plus sequential run experiment cli)
