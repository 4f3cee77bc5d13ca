/* The furniture of Odd Coin's board. Each part adds its own spots. */
#pragma once

#include "draw/coins/layout.h"

/* The slate on which past weighings stay in view. */
void rk_compose_ledger(RkCanvas *canvas, const RkCoinLayout *layout, const RkCoinScene *scene);

/* The hollows in the desk's front, without their coins. */
void rk_compose_coin_tray(RkCanvas *canvas, const RkCoinLayout *layout, const RkCoinScene *scene);

/* The dishes in which the fake is named. */
void rk_compose_naming(RkCanvas *canvas, const RkCoinLayout *layout, const RkCoinScene *scene);

typedef enum {
  RK_LINING_SLATE,
  RK_LINING_FELT,
} RkLining;

/* A frame on the wall, with its title if there is room. */
void rk_compose_coin_frame(RkCanvas *canvas, const RkCoinLayout *layout, RkRect box,
                           RkLining lining, const char *title);
