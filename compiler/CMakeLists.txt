qsc_folders(diagnostics language source syntax model analysis theory plan sequential codegen link process
            diagram compare driver)
