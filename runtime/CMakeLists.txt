qsc_folders(abi random stats report data kernel entities engine plus sequential run experiment cli host)
