#compdef qsc
# zsh completion for qsc, made from its --help.

_qsc_models() {
  _files -g '(#i)*.(%%suffixes)(-.)'
}

_qsc_first_word() {
  local -a names=(%%commands)
  ((CURRENT > 2)) || _describe command names
  _qsc_models
}

case ${words[CURRENT > 2 ? 2 : 1]} in
%%cases
esac
