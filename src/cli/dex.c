/* dex.c - the `dex` command. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "base/number.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/creature_spec.h"
#include "dex/charms.h"
#include "dex/items.h"
#include "text/charm_text.h"
#include "text/dex_descriptions.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"

#include <stdio.h>

enum { TEXT_COLUMNS = 76, LIST_BYTES = 16384 };

static void print_heading(const char *heading) { display_print(stdout, "%s\n", heading); }

static void print_indented(const char *text) {
    while (*text) {
        const char *line = text;
        int length = (int)display_wrap(line, TEXT_COLUMNS, &text);
        display_print(stdout, "  %.*s\n", length, line);
    }
}

static void print_section(const char *heading, const char *text) {
    if (*text) {
        print_heading(heading);
        print_indented(text);
    }
}

static void print_evolutions(int id) {
    char text[DESCRIPTION_BYTES];
    if (species_table[id].evolves_from != SPECIES_NONE)
        print_section(_("Evolves from:"), dex_name(DEX_SPECIES, species_table[id].evolves_from));
    const struct evolution *evolution = species_next_evolution(id, NULL);
    if (evolution)
        print_heading(_("Evolves into:"));
    for (; evolution; evolution = species_next_evolution(id, evolution)) {
        describe_evolution(evolution, text, sizeof text);
        print_indented(text);
    }
}

static void print_learnset(int id) {
    const struct lesson *lessons = species_lessons(id);
    print_heading(_("Learns by level:"));
    for (int i = 0; i < species_table[id].lesson_count; i++)
        display_print(stdout, "  %3d %s\n", lessons[i].level, dex_name(DEX_MOVE, lessons[i].move));

    char list[LIST_BYTES] = "";
    for (int item = ITEM_TM01; item < ITEM_COUNT; item++)
        if (species_can_use_machine(id, item))
            sentence_add_item(list, sizeof list, ",", dex_name(DEX_MOVE, item_table[item].amount));
    print_section(_("Learns by machine:"), list);
}

static void print_species(int id) {
    const struct species *species = &species_table[id];
    display_print(stdout, "#%03d %s (%s", id, dex_name(DEX_SPECIES, id),
                  dex_name(DEX_TYPE, species->types[0]));
    if (species->types[1] != TYPE_NONE)
        display_print(stdout, "/%s", dex_name(DEX_TYPE, species->types[1]));
    puts(")");

    print_heading(_("Base stats:"));
    for (int stat = 0; stat < STAT_COUNT; stat++)
        display_print(stdout, "  %3d %s\n", species->base_stats[stat], dex_name(DEX_STAT, stat));
    print_heading(_("Abilities:"));
    for (int i = 0; i < 2 && species->abilities[i] != ABILITY_NONE; i++)
        display_print(stdout, "  %s: %s\n", dex_name(DEX_ABILITY, species->abilities[i]),
                      describe_ability(species->abilities[i]));
    print_section(_("Habitat:"), dex_habitat_name(species->habitat));
    print_heading(_("Catch rate:"));
    printf("  %d/255\n", species->catch_rate);
    print_evolutions(id);
    print_learnset(id);
}

static bool learns_by_level(int species, int move) {
    for (int i = 0; i < species_table[species].lesson_count; i++)
        if (species_lessons(species)[i].move == move)
            return true;
    return false;
}

/* A dash stands for a number that the move lacks. */
static const char *figure(char *out, size_t size, int number, const char *unit) {
    snprintf(out, size, "%d%s", number, unit);
    return number > 0 ? out : "-";
}

static void print_move(int id) {
    const struct move *move = &move_table[id];
    const char *kind = !move_is_damaging(id)         ? _("status")
                       : type_is_special(move->type) ? _("special")
                                                     : _("physical");
    display_print(stdout, "%s (%s, %s)\n", dex_name(DEX_MOVE, id), dex_name(DEX_TYPE, move->type),
                  kind);
    char power[16];
    char accuracy[16];
    display_print(stdout, _("Power %s, accuracy %s, PP %d\n"),
                  figure(power, sizeof power, move->power, ""),
                  figure(accuracy, sizeof accuracy, move->accuracy, "%"), move->pp);
    char text[DESCRIPTION_BYTES];
    describe_move(id, text, sizeof text);
    print_indented(text);

    char list[LIST_BYTES] = "";
    for (int species = 1; species < SPECIES_COUNT; species++)
        if (learns_by_level(species, id))
            sentence_add_item(list, sizeof list, ",", dex_name(DEX_SPECIES, species));
    print_section(_("Learnt by level by:"), list);
    for (int item = ITEM_TM01; item_table[item].kind == ITEM_KIND_MACHINE; item++)
        if (item_table[item].amount == id)
            print_section(_("Taught by:"), dex_name(DEX_ITEM, item));
}

static void print_ability(int id) {
    display_print(stdout, _("%s (ability)\n"), dex_name(DEX_ABILITY, id));
    print_indented(describe_ability(id));
    char list[LIST_BYTES] = "";
    for (int species = 1; species < SPECIES_COUNT; species++)
        if (species_table[species].abilities[0] == id || species_table[species].abilities[1] == id)
            sentence_add_item(list, sizeof list, ",", dex_name(DEX_SPECIES, species));
    print_section(_("Species that have it:"), list);
}

static void print_item(int id) {
    const struct item *item = &item_table[id];
    display_print(stdout, item->kind == ITEM_KIND_HELD ? _("%s (held item)\n") : _("%s (item)\n"),
                  dex_name(DEX_ITEM, id));
    char text[DESCRIPTION_BYTES];
    describe_item(id, text, sizeof text);
    print_indented(text);
    if (item->price > 0) {
        print_heading(_("Price:"));
        printf("  %d\n", item->price);
    }
}

static void print_charm(int id) {
    /* TRANSLATORS: A charm's name, and then its family, such as "weather". */
    display_print(stdout, _("%s (charm: %s)\n"), dex_name(DEX_CHARM, id),
                  charm_family_name(charm_table[id].family));
    print_indented(charm_description(id));
}

static bool look_up(const char *name) {
    static const struct {
        enum dex_kind kind;
        void (*print)(int id);
    } pages[] = {{DEX_SPECIES, print_species},
                 {DEX_MOVE, print_move},
                 {DEX_ABILITY, print_ability},
                 {DEX_ITEM, print_item},
                 {DEX_CHARM, print_charm}};
    int id = 0;
    bool found = number_parse_int(name, 1, SPECIES_COUNT - 1, &id);
    if (found)
        print_species(id);
    for (int page = 0; page < COUNT_OF(pages); page++) {
        id = spec_find_name(pages[page].kind, name);
        if (id >= 0)
            pages[page].print(id);
        found |= id >= 0;
    }
    if (found)
        return true;

    struct spelling spelling = {.typed = name};
    for (int page = 0; page < COUNT_OF(pages); page++)
        dex_offer_names(translate_language(), pages[page].kind, &spelling);
    report(_("unknown species, move, ability, item or charm '%s'"), display_bytes(name).text);
    spec_suggest(&spelling);
    return false;
}

enum exit_status command_dex(int argc, char **argv) {
    const char *usage =
        _("Usage: pokeroguec dex NAME\n"
          "Describe a species, move, ability, item or charm, named in English or in your\n"
          "language. "
          "A species may also be given by its number.\n");
    enum exit_status status;
    if (!arguments_plain(argc, argv, 1, argc, usage, &status))
        return status;
    /* A name of several words needs no quotes. */
    char name[LIST_BYTES] = "";
    for (int i = optind; i < argc; i++)
        sentence_add(name, sizeof name, "%s", argv[i]);
    return look_up(name) ? STATUS_OK : STATUS_BAD_INPUT;
}
