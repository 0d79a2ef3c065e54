# fish completion for qsc, made from its --help.

function __qsc_at_first_word
    test (count (commandline -opc)) -eq 1
end

# With no argument: whether qsc is to compile.
function __qsc_command_is
    set -l words (commandline -opc)
    if set -q argv[1]
        test "$words[2]" = $argv[1]
    else
        not contains -- "$words[2]" %%commands
    end
end

function __qsc_models
    complete --do-complete "__qsc_no_such_command "(commandline -ct) | string match -eir '(?:/|\.(?:%%suffixes))$'
end

complete -c qsc -f -a '(__qsc_models)'
%%lines
