qsc_folders(diagnostics language source syntax model analysis theory codegen link diagram compare driver)
