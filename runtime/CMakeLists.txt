qsc_folders(abi random stats report data kernel entities engine plus sequential session experiment host)
