# SPDX-License-Identifier: GPL-3.0-or-later
# Turns the --help of the program and of each command into a completion for one shell.
# Options are numbered within their command; the program's own belong to command 0.

# The first clause, fit to stand between single quotes in zsh and fish.
function plain(text) {
    gsub(/'/, "'\"'\"'", text)
    gsub(/ \([^)]*\)/, "", text)
    sub(/[;:].*/, "", text)
    sub(/[ ,]+$/, "", text)
    return text
}

function add_option(line,    name, n) {
    name = line
    sub(/^  --/, "", name)
    sub(/[^a-z-].*/, "", name)
    n = ++option_count[last]
    option[last, n] = name
    optional[last, n] = line ~ /^  --[a-z-]*\[=/
    takes[last, n] = line ~ /^  --[a-z-]*\[?=/
    files[last, n] = line ~ /^  --[a-z-]*\[?=FILE/
    words[last, n] = (command[last] ":" name) in values ? values[command[last] ":" name] : values[name]
    listed[last, n] = sub(/^, /, "", words[last, n])
    sub(/^  --[^ ]* */, "", line)
    about[last, n] = line
}

BEGIN { last = -1 }
$1 == "VALUES" { name = $2; sub(/^VALUES [^ ]* /, ""); values[name] = $0; next }
$1 == "COMMAND" { command[++last] = $2; option_count[last] = 0; in_option = 0; next }
/^  --[a-z]/ { if (last == 0 || $1 != "--help") add_option($0); in_option = 1; next }
in_option && /^     / { sub(/^ */, ""); about[last, option_count[last]] = about[last, option_count[last]] " " $0; next }
last == 0 && /^  [a-z][a-z-]*  / { name = $1; sub(/^  [^ ]* */, ""); summary[name] = $0 }
{ in_option = 0 }

function description(c, n,    text) {
    text = about[c, n]
    sub(/^ /, "", text)
    return plain(text)
}

function write_bash(    c, n, all, commands) {
    print "# shellcheck shell=bash\n\n_pokeroguec() {"
    print "    local current=$2 option=$3 command='' words='' several=''"
    print "    # Bash splits --mode=classic into three words."
    print "    if [[ $current == = || ${COMP_WORDS[COMP_CWORD]} == = ]]; then"
    print "        current='' option=${COMP_WORDS[COMP_CWORD - 1]}"
    print "    elif [[ $option == = ]]; then"
    print "        option=${COMP_WORDS[COMP_CWORD - 2]}\n    fi"
    print "    [[ $COMP_CWORD -lt 2 || ${COMP_WORDS[1]} == -* ]] || command=${COMP_WORDS[1]}\n"
    print "    case \"$command $option $current\" in"
    for (c = 0; c <= last; c++)
        for (n = 1; n <= option_count[c]; n++)
            if (takes[c, n] && !files[c, n])
                printf "    '%s --%s '*) %s ;;\n", command[c], option[c, n],
                    (words[c, n] == "" ? "compopt +o default 2>/dev/null" \
                                       : "words='" words[c, n] "'" (listed[c, n] ? " several=yes" : ""))
    for (c = 0; c <= last; c++) {
        all = c ? "--help" : ""
        for (n = 1; n <= option_count[c]; n++)
            all = all (all ? " --" : "--") option[c, n] (takes[c, n] && !optional[c, n] ? "=" : "")
        printf "    '%s '*' -'*) words='%s' ;;\n", command[c], all
        commands = commands (c > 1 ? " " : "") command[c]
    }
    printf "    *) ((COMP_CWORD > 1)) || words='%s' ;;\n    esac\n", commands
    print "    [[ -z $several || $current != *,* ]] || words=$(compgen -P \"${current%,*},\" -W \"$words\")"
    print "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")"
    print "    [[ -z $several && ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null"
    print "    return 0\n}\n\ncomplete -o default -F _pokeroguec pokeroguec"
}

function zsh_option(c, n,    text, action) {
    text = description(c, n)
    gsub(/[][]/, "", text)
    action = files[c, n] ? "_files" : words[c, n] == "" ? " " : "(" words[c, n] ")"
    if (listed[c, n])
        action = "_sequence compadd - " words[c, n]
    if (!takes[c, n])
        return "'--" option[c, n] "[" text "]'"
    return "'--" option[c, n] (optional[c, n] ? "=-[" text "]::" : "=[" text "]:") option[c, n] ":" action "'"
}

function write_zsh(    c, n) {
    print "\nlocal -a commands=("
    for (c = 1; c <= last; c++)
        printf "    '%s:%s'\n", command[c], plain(summary[command[c]])
    print ")\nlocal command\nif ((CURRENT > 2)) && [[ $words[2] != -* ]]; then"
    print "    command=$words[2]\n    shift words\n    ((CURRENT--))\nfi\n\ncase $command in"
    for (c = 0; c <= last; c++) {
        printf "'%s')\n    _arguments%s", command[c], (c ? " --help" : "")
        for (n = 1; n <= option_count[c]; n++)
            printf " \\\n        %s", zsh_option(c, n)
        print (c ? " '*:file:_files'" : " \\\n        '1: :{_describe command commands}'") "\n    ;;"
    }
    print "esac"
}

function write_fish(    c, n, start, argument) {
    for (c = 0; c <= last; c++) {
        start = "complete -c pokeroguec -n " (c ? "'__fish_seen_subcommand_from " command[c] "'" : "__fish_use_subcommand")
        print ""
        if (c)
            printf "complete -c pokeroguec -n __fish_use_subcommand -f -a %s -d '%s'\n%s -l help\n",
                command[c], plain(summary[command[c]]), start
        for (n = 1; n <= option_count[c]; n++) {
            argument = !takes[c, n] || optional[c, n] ? "" : files[c, n] ? " -r -F" : " -x"
            if (listed[c, n])
                argument = argument " -a '(__fish_append , " words[c, n] ")'"
            else if (words[c, n] != "")
                argument = argument " -a '" words[c, n] "'"
            printf "%s -l %s%s -d '%s'\n", start, option[c, n], argument, description(c, n)
        }
    }
}

END {
    if (shell == "zsh")
        print "#compdef pokeroguec"
    print "# Written by `make completions`; do not edit.\n# SPDX-License-Identifier: GPL-3.0-or-later"
    if (shell == "bash")
        write_bash()
    else if (shell == "zsh")
        write_zsh()
    else
        write_fish()
}
