qsc_folders(diagnostics language source syntax model analysis theory plan codegen link diagram compare driver)
