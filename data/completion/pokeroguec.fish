# Written by `make completions`; do not edit.
# SPDX-License-Identifier: GPL-3.0-or-later

complete -c pokeroguec -n __fish_use_subcommand -l mode -x -a 'adventure classic arcade menu' -d 'start adventure, classic or arcade at once'
complete -c pokeroguec -n __fish_use_subcommand -l seed -x -d '0 to 18446744073709551615'
complete -c pokeroguec -n __fish_use_subcommand -l numtrainers -x -d '0 to 200 trainers on a map'
complete -c pokeroguec -n __fish_use_subcommand -l difficulty -x -a 'casual rogue nuzlocke' -d 'casual, rogue or nuzlocke, for an adventure'
complete -c pokeroguec -n __fish_use_subcommand -l daily -d 'today'"'"'s adventure'
complete -c pokeroguec -n __fish_use_subcommand -l level -r -F -d 'play that arcade level'
complete -c pokeroguec -n __fish_use_subcommand -l continue -d 'resume the last adventure that can go on, or that game'
complete -c pokeroguec -n __fish_use_subcommand -l record -r -F -d 'keep a replay of the game there'
complete -c pokeroguec -n __fish_use_subcommand -l config -r -F -d 'read FILE instead of ~/.config/pokeroguec.cfg'
complete -c pokeroguec -n __fish_use_subcommand -l no-config -d 'read no config file'
complete -c pokeroguec -n __fish_use_subcommand -l theme -x -a 'auto dark light colorblind mono catppuccin dracula gruvbox gruvbox_light nord solarized' -d 'auto, dark, light, colorblind, mono, catppuccin, dracula, gruvbox, gruvbox_light, nord or solarized'
complete -c pokeroguec -n __fish_use_subcommand -l color -x -a 'auto always never' -d 'auto, always or never'
complete -c pokeroguec -n __fish_use_subcommand -l help -d 'print this help and exit'
complete -c pokeroguec -n __fish_use_subcommand -l version -d 'print the version and exit'
complete -c pokeroguec -n __fish_use_subcommand -l rank -x -d '0 to 15'
complete -c pokeroguec -n __fish_use_subcommand -l challenge -x -a '(__fish_append , inverse shuffled solo unevolved no-centers no-charms sprint endless monotype-normal monotype-fighting monotype-flying monotype-poison monotype-ground monotype-rock monotype-bug monotype-ghost monotype-steel monotype-fire monotype-water monotype-grass monotype-electric monotype-psychic monotype-ice monotype-dragon monotype-dark)' -d 'monotype-TYPE, inverse, shuffled, solo, unevolved, no-centers, no-charms, sprint or endless'
complete -c pokeroguec -n __fish_use_subcommand -l starters -x -d 'up to three first forms, within 10 points'
complete -c pokeroguec -n __fish_use_subcommand -l charm -x -d 'a charm to start with'

complete -c pokeroguec -n __fish_use_subcommand -f -a map -d 'print a map of the world'
complete -c pokeroguec -n '__fish_seen_subcommand_from map' -l help
complete -c pokeroguec -n '__fish_seen_subcommand_from map' -l seed -x -d 'the world, from 0 to 18446744073709551615'
complete -c pokeroguec -n '__fish_seen_subcommand_from map' -l at -x -d 'the map'

complete -c pokeroguec -n __fish_use_subcommand -f -a check-config -d 'print the settings in effect, or a config'"'"'s errors'
complete -c pokeroguec -n '__fish_seen_subcommand_from check-config' -l help
complete -c pokeroguec -n '__fish_seen_subcommand_from check-config' -l config -r -F -d 'the same as FILE'
complete -c pokeroguec -n '__fish_seen_subcommand_from check-config' -l no-config -d 'read no file, and print the defaults'

complete -c pokeroguec -n __fish_use_subcommand -f -a default-config -d 'print a commented config file to start from'
complete -c pokeroguec -n '__fish_seen_subcommand_from default-config' -l help

complete -c pokeroguec -n __fish_use_subcommand -f -a check-level -d 'check level files'
complete -c pokeroguec -n '__fish_seen_subcommand_from check-level' -l help

complete -c pokeroguec -n __fish_use_subcommand -f -a simulate -d 'let the bot play, and print the results'
complete -c pokeroguec -n '__fish_seen_subcommand_from simulate' -l help
complete -c pokeroguec -n '__fish_seen_subcommand_from simulate' -l mode -x -a 'adventure classic arcade' -d 'classic, arcade or adventure'
complete -c pokeroguec -n '__fish_seen_subcommand_from simulate' -l seed -x -d 'the first seed'
complete -c pokeroguec -n '__fish_seen_subcommand_from simulate' -l runs -x -d 'play K games, on seeds N to N+K-1'
complete -c pokeroguec -n '__fish_seen_subcommand_from simulate' -l numtrainers -x -d '0 to 200 trainers on a map'
complete -c pokeroguec -n '__fish_seen_subcommand_from simulate' -l difficulty -x -a 'casual rogue nuzlocke' -d 'casual, rogue or nuzlocke, for an adventure'
complete -c pokeroguec -n '__fish_seen_subcommand_from simulate' -l skill -x -a 'bot blunt masher careless rusher hoarder' -d 'how it plays an adventure'
complete -c pokeroguec -n '__fish_seen_subcommand_from simulate' -l daily -d 'today'"'"'s adventure'
complete -c pokeroguec -n '__fish_seen_subcommand_from simulate' -l level -r -F -d 'play that level'
complete -c pokeroguec -n '__fish_seen_subcommand_from simulate' -l record -r -F -d 'keep a replay of the one game there'
complete -c pokeroguec -n '__fish_seen_subcommand_from simulate' -l rank -x -d '0 to 15'
complete -c pokeroguec -n '__fish_seen_subcommand_from simulate' -l challenge -x -a '(__fish_append , inverse shuffled solo unevolved no-centers no-charms sprint endless monotype-normal monotype-fighting monotype-flying monotype-poison monotype-ground monotype-rock monotype-bug monotype-ghost monotype-steel monotype-fire monotype-water monotype-grass monotype-electric monotype-psychic monotype-ice monotype-dragon monotype-dark)' -d 'monotype-TYPE, inverse, shuffled, solo, unevolved, no-centers, no-charms, sprint or endless'
complete -c pokeroguec -n '__fish_seen_subcommand_from simulate' -l starters -x -d 'up to three first forms, within 10 points'
complete -c pokeroguec -n '__fish_seen_subcommand_from simulate' -l charm -x -d 'a charm to start with'

complete -c pokeroguec -n __fish_use_subcommand -f -a dex -d 'describe a species, move, ability, item or charm'
complete -c pokeroguec -n '__fish_seen_subcommand_from dex' -l help

complete -c pokeroguec -n __fish_use_subcommand -f -a damage -d 'work out the damage of one hit'
complete -c pokeroguec -n '__fish_seen_subcommand_from damage' -l help
complete -c pokeroguec -n '__fish_seen_subcommand_from damage' -l critical -d 'make it a critical hit'
complete -c pokeroguec -n '__fish_seen_subcommand_from damage' -l weather -x -a 'none sun rain sand hail' -d 'none, sun, rain, sand or hail'
complete -c pokeroguec -n '__fish_seen_subcommand_from damage' -l screen -x -a 'none reflect lightscreen' -d 'the defender'"'"'s'

complete -c pokeroguec -n __fish_use_subcommand -f -a duel -d 'play many battles, and count the results'
complete -c pokeroguec -n '__fish_seen_subcommand_from duel' -l help
complete -c pokeroguec -n '__fish_seen_subcommand_from duel' -l battles -x -d 'how many'
complete -c pokeroguec -n '__fish_seen_subcommand_from duel' -l seed -x -d 'the same seed gives the same results'
complete -c pokeroguec -n '__fish_seen_subcommand_from duel' -l skills -x -a '(__fish_append , random wild trainer leader champion)' -d 'how each side plays'
complete -c pokeroguec -n '__fish_seen_subcommand_from duel' -l mirror -d 'give both sides the same random team'

complete -c pokeroguec -n __fish_use_subcommand -f -a team -d 'check a team, and print it as text or as a code'
complete -c pokeroguec -n '__fish_seen_subcommand_from team' -l help
complete -c pokeroguec -n '__fish_seen_subcommand_from team' -l code -d 'print it as one word to pass on'
complete -c pokeroguec -n '__fish_seen_subcommand_from team' -l tsv -d 'print a table, with each creature'"'"'s stats'
complete -c pokeroguec -n '__fish_seen_subcommand_from team' -l seed -x -d 'the same seed gives the same random team'

complete -c pokeroguec -n __fish_use_subcommand -f -a versus -d 'play one team against another'
complete -c pokeroguec -n '__fish_seen_subcommand_from versus' -l help
complete -c pokeroguec -n '__fish_seen_subcommand_from versus' -l skill -x -a 'random wild trainer leader champion' -d 'how the opponent plays'
complete -c pokeroguec -n '__fish_seen_subcommand_from versus' -l players -x -a '1 2' -d 'two people take turns at the keyboard'
complete -c pokeroguec -n '__fish_seen_subcommand_from versus' -l level -x -d 'put every creature at that level'

complete -c pokeroguec -n __fish_use_subcommand -f -a scores -d 'print the high scores'
complete -c pokeroguec -n '__fish_seen_subcommand_from scores' -l help

complete -c pokeroguec -n __fish_use_subcommand -f -a saves -d 'list the saved runs'
complete -c pokeroguec -n '__fish_seen_subcommand_from saves' -l help

complete -c pokeroguec -n __fish_use_subcommand -f -a history -d 'list the finished runs'
complete -c pokeroguec -n '__fish_seen_subcommand_from history' -l help

complete -c pokeroguec -n __fish_use_subcommand -f -a profile -d 'print what your runs have earned'
complete -c pokeroguec -n '__fish_seen_subcommand_from profile' -l help

complete -c pokeroguec -n __fish_use_subcommand -f -a summary -d 'print a run as plain text'
complete -c pokeroguec -n '__fish_seen_subcommand_from summary' -l help

complete -c pokeroguec -n __fish_use_subcommand -f -a replay -d 'watch a saved or recorded game'
complete -c pokeroguec -n '__fish_seen_subcommand_from replay' -l help

complete -c pokeroguec -n __fish_use_subcommand -f -a review -d 'go over a game'"'"'s battles for mistakes and luck'
complete -c pokeroguec -n '__fish_seen_subcommand_from review' -l help
complete -c pokeroguec -n '__fish_seen_subcommand_from review' -l tsv -d 'print a tab-separated line for each decision'

complete -c pokeroguec -n __fish_use_subcommand -f -a verify -d 'check that a recorded game plays out the same again'
complete -c pokeroguec -n '__fish_seen_subcommand_from verify' -l help
