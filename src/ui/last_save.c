/* last_save.c - the adventure that Continue would take up, in a line. */
#include "ui/last_save.h"

#include "base/memory.h"
#include "game/adventure/adventure.h"
#include "store/run_reader.h"
#include "store/saves.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"

/* What is wrong with a file is said when the player tries to continue it. */
static bool read_last_state(const char *path, struct game *game) {
    struct diag ignored = {0};
    struct run_reader *reader = run_reader_open(path, &ignored);
    bool sound = reader && run_reader_load_setup(reader, game);
    while (sound && run_reader_take(reader))
        continue;
    sound = sound && !run_reader_has_failed(reader) && run_reader_load(reader, game);
    run_reader_close(reader);
    diag_free(&ignored);
    return sound;
}

static void describe(const struct game *game, struct phrase_text *out) {
    const struct adventure *adventure = &game->adventure;
    const struct creature *lead = &adventure->party[0];
    const struct visited_map *visited = adventure_map(adventure);
    /* TRANSLATORS: A species, its level, a count of badges and a map; at most 56 columns in all. */
    sentence_add(out->text, sizeof out->text, _("%s Lv %d   Badges: %d   %s"),
                 dex_name(DEX_SPECIES, lead->species), lead->level,
                 adventure_badge_count(adventure), map_name(visited->region, visited->map).text);
}

bool last_save_describe(struct phrase_text *out) {
    char *path = saves_newest_unfinished();
    *out = (struct phrase_text){""};
    if (!path)
        return false;
    struct game *game = memory_zeroed(1, sizeof *game);
    if (read_last_state(path, game) && game_has_party(game) && game->adventure.party_count > 0)
        describe(game, out);
    else
        sentence_add(out->text, sizeof out->text, "%s", _("Your newest unfinished adventure"));
    game_free(game);
    free(game);
    free(path);
    return true;
}
