qsc_folders(diagnostics language source syntax model analysis theory plan sequential ir lower backends/llvm link
            process diagram compare driver)
