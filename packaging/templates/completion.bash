# bash completion for qsc, made from its --help. It uses the bash-completion package.

_qsc() {
  # shellcheck disable=SC2034 # _init_completion sets them all.
  local cur prev words cword split flags offers=() suffixes='@(%%suffixes)'
  local -A values
  _init_completion -s || return

  case ${words[1]} in
%%cases
  esac

  if [[ $prev == -* && ${values[$prev]+known} ]]; then
    case ${values[$prev]} in
      FILE) _filedir ;;
      DIR) _filedir -d ;;
      *) read -ra offers <<<"${values[$prev]}" ;;
    esac
  elif [[ $cur == -* ]]; then
    offers=("${flags[@]}" "${!values[@]}")
  else
    _filedir "$suffixes"
    ((cword > 1)) || offers=(%%commands)
  fi
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "${offers[*]}" -- "$cur")
}

complete -F _qsc qsc
