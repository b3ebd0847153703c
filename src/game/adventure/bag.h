/* bag.h - items and money: buying, selling and using. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_BAG_H
#define POKEROGUEC_GAME_ADVENTURE_BAG_H
#include "game/game.h"

/* Each Mart has the basics, better goods as badges come, and machines and held items of its own. */
bool bag_is_on_sale(const struct game *game, int item);
/* The highest price of the supplies and held items that Marts stock, with so many badges. */
int bag_dearest_on_sale(int badges);
/* What a Mart pays for one; 0 if it will not take it. */
int bag_sale_price(int item);
/* Whether the item would do anything for the creature, outside a battle. */
enum refusal bag_check_fit(const struct creature *creature, int item, int slot);
int bag_count_kind(const struct adventure *adventure, enum item_kind kind);

/* Anything past STACK_MAX or MONEY_MAX goes into storage. */
void bag_add(struct adventure *adventure, int item, int count, struct events *events);
/* The same, told as a gain. */
void bag_receive(struct adventure *adventure, int item, int count, struct events *events);
void bag_receive_money(struct adventure *adventure, int amount, struct events *events);
/* Takes from storage whatever there is room for. */
void bag_collect_storage(struct adventure *adventure, struct events *events);

/* How many the money and the bag's room allow. */
int bag_most_to_buy(const struct adventure *adventure, int item);
enum refusal bag_check_purchase(const struct game *game, int item, int count);
enum refusal bag_check_sale(const struct adventure *adventure, int item, int count);
enum refusal bag_check_use(const struct adventure *adventure, int item, int member, int slot);

/* COMMAND_BUY, SELL, and USE outside a battle, once they have been checked. */
void bag_buy(struct adventure *adventure, int item, int count, struct events *events);
void bag_sell(struct adventure *adventure, int item, int count, struct events *events);
void bag_use(struct game *game, int item, int member, int slot, struct events *events);

#endif
