/* review.c - the `review` command. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "review/graph.h"
#include "review/review_text.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/translate.h"

enum { GRAPH_COLUMNS = 70, GRAPH_ROWS = 4, WIDE_BAR_COLUMNS = 2 };

static void print_help(void) {
    display_print(stdout, "%s",
                  _("Usage: pokeroguec review [--tsv] FILE\n"
                    "Go over the battles of a saved or recorded game: the chance of winning each,\n"
                    "what each order cost against the best one found, and what luck did.\n\n"
                    "  --tsv  print a tab-separated line for each decision\n"));
}

/* Scripts read these, so they are in English. */
static void print_order_field(const struct team *team, struct order order) {
    if (order.kind == ORDER_SWITCH)
        display_print(stdout, "switch %s\t",
                      dex_name_in("en", DEX_SPECIES, team->party[order.member].species));
    else if (order.kind == ORDER_ITEM)
        display_print(stdout, "item %s\t", dex_name_in("en", DEX_ITEM, order.item));
    else if (order.kind == ORDER_RUN)
        fputs("flee\t", stdout);
    else
        display_print(stdout, "%s\t",
                      dex_name_in("en", DEX_MOVE, order_move_id(&team->fighter, order)));
}

/* With a point, whatever the locale. */
static void print_chance_field(int chance) {
    enum { ONE = 10000 };
    int parts = (abs(chance) * ONE + SURE_WIN / 2) / SURE_WIN;
    printf("%s%d.%04d\t", chance < 0 ? "-" : "", parts / ONE, parts % ONE);
}

static void print_row(const struct reviewed_battle *battle, const struct decision *decision) {
    printf("%d\t%d\t", battle->number, decision_turn(decision));
    print_order_field(&decision->state.teams[battle->side], decision->played.order);
    print_order_field(&decision->state.teams[battle->side], decision->best.order);
    print_chance_field(decision->played.chance);
    print_chance_field(decision->best.chance);
    printf("%d\t", battle->won);
    print_chance_field(decision->luck);
    printf("%d\t%s\t", battle->side + 1, skill_names[battle->foe_skill]);
    print_chance_field(decision->played.search_chance);
    printf("%d\t%d\n", decision->played.circumstances.medicine_percent,
           decision->played.circumstances.unseen_foes);
}

static void print_table(const struct review *review) {
    puts("battle\tturn\tplayed\tbest\tchance_played\tchance_best\twon\tluck\tside\tfoe\t"
         "chance_search\tmedicine\tunseen");
    for (int i = 0; i < review->battle_count; i++)
        for (int j = 0; j < review->battles[i].count; j++)
            print_row(&review->battles[i], &review->battles[i].decisions[j]);
}

static void print_graph(struct graph graph) {
    int bar_columns = graph.bars * WIDE_BAR_COLUMNS <= GRAPH_COLUMNS ? WIDE_BAR_COLUMNS : 1;
    for (int row = 0; row < graph.rows; row++) {
        printf("  %4s |", row == 0 ? "100%" : row == graph.rows - 1 ? "0%" : "");
        for (int x = 0; x < graph.bars * bar_columns; x++)
            display_put(stdout, graph_cell(graph, x / bar_columns, row).glyph);
        puts("|");
    }
}

static void print_battle(const struct review *review, const struct reviewed_battle *battle,
                         bool blocks) {
    display_print(stdout, "\n%s\n  %s\n", review_text_heading(battle).text,
                  review_text_story(battle).text);
    print_graph(graph_within(battle, GRAPH_COLUMNS, GRAPH_ROWS, blocks));
    for (int i = 0; i < battle->count; i++) {
        struct review_words turn = review_text_turn(review, &battle->decisions[i]);
        if (turn.text[0])
            display_print(stdout, "  %s\n", turn.text);
    }
}

static void print_for_people(const struct review *review) {
    display_print(stdout, "%s\n", review_text_lead(review));
    for (int i = 0; i < review->costliest_count; i++) {
        const struct decision *decision = review->costliest[i];
        display_print(stdout, "  %s %s %s\n", review_text_place(review, decision).text,
                      review_text_option(review, decision, decision->played).text,
                      review_text_option(review, decision, decision->best).text);
    }
    if (review->battle_count == 0)
        return;
    bool blocks = display_is_legible(graph_full_glyph(true));
    display_print(stdout, "\n%s\n", review_text_count(review).text);
    if (review->mattered_count > 0)
        display_print(stdout, "%s\n", review_text_key(blocks).text);
    for (int i = 0; i < review->mattered_count; i++)
        print_battle(review, &review->battles[review->mattered[i]], blocks);
}

static enum exit_status print_review(const char *path, bool as_table) {
    struct diag faults = {.translate = translate};
    struct replay *replay = replay_open(path, &faults);
    if (replay) {
        struct review *review = review_open(replay, REVIEW_WHOLE_RUN);
        struct progress progress = {0};
        while (!review_is_done(review)) {
            review_work(review);
            progress_show(&progress, review->judged_count, review->decision_count);
        }
        (as_table ? print_table : print_for_people)(review);
        review_close(review);
    }
    enum exit_status status = faults.count > 0 ? STATUS_BAD_INPUT : STATUS_OK;
    report_diag(path, &faults);
    diag_free(&faults);
    return status;
}

enum exit_status command_review(int argc, char **argv) {
    static const struct option table[] = {
        {"tsv", no_argument, NULL, 't'}, {"help", no_argument, NULL, 'h'}, {0}};
    bool as_table = false;
    for (int option; (option = arguments_next(argc, argv, table)) != ARGUMENTS_END;) {
        if (option == 'h') {
            print_help();
            return STATUS_OK;
        }
        if (option != 't')
            return STATUS_BAD_INPUT;
        as_table = true;
    }
    return arguments_expect(argc, argv, 1, 1) ? print_review(argv[optind], as_table)
                                              : STATUS_BAD_INPUT;
}
