/* country.h - an adventure's map as a picture: the look of each region, and who roams it. */
#ifndef POKEROGUEC_UI_WIDGETS_COUNTRY_H
#define POKEROGUEC_UI_WIDGETS_COUNTRY_H
#include "game/game.h"
#include "ui/widgets/scene.h"

enum { GLYPH_WILD = '&' };

struct tile country_ground_tile(enum region region, enum terrain terrain);
/* The style of a gym's type, or the League's. */
enum style country_site_style(int site);

/* What an actor of the map is if it is a wild creature; else NULL. */
const struct roamer *country_wild(const struct game *game, int actor);
struct tile country_actor_tile(const struct game *game, int actor);

/* Fills the map area and puts the cursor on the player. */
void country_draw(struct canvas *canvas, const struct game *game);

#endif
