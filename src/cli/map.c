/* map.c - the `map` command. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/number.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "text/display.h"
#include "text/translate.h"
#include "world/world.h"

#include <stdio.h>
#include <string.h>

static bool parse_coordinates(const char *text, struct point *map) {
    char x[16] = "";
    size_t length = strcspn(text, ",");
    if (text[length] == ',' && length < sizeof x) {
        memcpy(x, text, length);
        if (number_parse_int(x, -WORLD_RADIUS, WORLD_RADIUS, &map->x) &&
            number_parse_int(text + length + 1, -WORLD_RADIUS, WORLD_RADIUS, &map->y))
            return true;
    }
    report(_("--at must be X,Y, each a whole number from %d to %d, not '%s'"), -WORLD_RADIUS,
           WORLD_RADIUS, display_bytes(text).text);
    return false;
}

static void print_map(uint64_t seed, struct point map) {
    struct place place;
    world_generate(seed, map, &place);
    for (int y = 0; y < GRID_HEIGHT; y++) {
        for (int x = 0; x < GRID_WIDTH; x++)
            putchar(terrain_table[place.ground[y][x]].glyph);
        putchar('\n');
    }
}

enum exit_status command_map(int argc, char **argv) {
    static const struct option options[] = {{"seed", required_argument, NULL, 's'},
                                            {"at", required_argument, NULL, 'a'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    uint64_t seed = 0;
    bool seeded = false;
    struct point map = {0, 0};
    for (int option; (option = arguments_next(argc, argv, options)) != ARGUMENTS_END;) {
        if (option == 'h') {
            display_print(
                stdout, "%s",
                _("Usage: pokeroguec map --seed=N [--at=X,Y]\n"
                  "Print the terrain of one map of a world.\n\n"
                  "  --seed=N  the world, from 0 to 18446744073709551615\n"
                  "  --at=X,Y  the map; X grows east and Y south, each from -200 to 200\n"));
            return STATUS_OK;
        }
        seeded |= option == 's';
        bool sound = option == 's' ? arguments_seed(optarg, &seed)
                                   : option == 'a' && parse_coordinates(optarg, &map);
        if (!sound)
            return STATUS_BAD_INPUT;
    }
    if (!arguments_expect(argc, argv, 0, 0))
        return STATUS_BAD_INPUT;
    if (!seeded) {
        report(_("map needs --seed=N to say which world"));
        return STATUS_BAD_INPUT;
    }
    print_map(seed, map);
    return STATUS_OK;
}
