# zsh -f complete.zsh FOLDER LINE...: presses Tab after each line, with the completions in FOLDER, and prints what zsh
# offers for it on one line. zsh completes only in its line editor, so this drives one through a terminal.

if [[ -o interactive ]]; then
  fpath=($QSC_COMPLETIONS $fpath)
  autoload -U compinit && compinit -u -D

  # Calls with -O, -A or -D only ask which words would match.
  compadd() {
    local -a matched
    if [[ -z ${(M)@[1,(i)(-|--)]:#-[OAD]*} ]]; then
      builtin compadd -O matched "$@"
      offers+=($matched)
    fi
    builtin compadd "$@"
  }
  record() {
    offers=()
    zle complete-word
    print -r -- "offers: $offers :end"
    zle kill-whole-line
  }
  zle -N record
  bindkey '^I' record
  print "re""ady"
  return
fi

zmodload zsh/zpty
export QSC_COMPLETIONS=$1 QSC_DRIVER=$0 TERM=dumb
zpty editor zsh -f -i
zpty -w editor 'source $QSC_DRIVER'
zpty -r editor screen '*ready*'
for line in ${@[2,-1]}; do
  zpty -wn editor $line$'\t'
  zpty -r editor screen '*offers: * :end*'
  print -r -- ${${screen##*offers: }%% :end*}
done
zpty -d editor
