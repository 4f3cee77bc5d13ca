/* The player's hand. Coins are picked up by clicking, typing or dragging, and then all go to one
 * place. The hand is no part of the game: only putting coins somewhere is a move. */
#pragma once

#include "app/common/play/game-view.h"
#include "app/games/coins/scene.h"

typedef struct {
  RkGameView *view;
  void (*changed)(RkGameView *view); /* without a move */
  bool holds[RK_MOST_COINS_SHOWN + 1];
  int typed;               /* a number that another digit may yet extend, or 0 */
  gboolean is_typing;      /* the last key was part of a list of coins */
  int run_from;            /* the coin before a typed dash, or 0 */
  int dragged;             /* or 0 */
  gboolean drags_from_pan; /* which leaves the rest of a weighing that is made on the pans */
  RkPoint grip;            /* from the pointer to the middle of that coin */
  RkPoint pointer;
} RkHand;

const RkOddCoin *rk_hand_game(const RkHand *hand);

/* FALSE under review, and once the game is over. */
gboolean rk_hand_can_play(const RkHand *hand);

/* With the one that is being typed. */
RkCoinList rk_hand_coins(const RkHand *hand);

/* The first forgets the coins, and the second also shows that. */
void rk_hand_empty(RkHand *hand);
void rk_hand_put_down(RkHand *hand);

void rk_hand_toggle(RkHand *hand, int coin);

/* Each of these empties the hand. A refusal goes to the status line. */

/* After a weighing this begins the next, so all other coins go back to the tray. */
RkRefusal rk_hand_place(RkHand *hand, RkCoinPlace place);

/* Takes the mark off instead, if all the coins bear it. */
void rk_hand_mark(RkHand *hand, RkCoinMark mark);

/* To the pan or the dish with that spot. */
void rk_hand_deliver(RkHand *hand, int spot);

void rk_hand_weigh(RkHand *hand);
