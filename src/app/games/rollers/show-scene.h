/* A position of The Show, as it is seen and as it is read out. */
#pragma once

#include "app/games/rollers/dice-view.h"
#include "draw/rollers/stage.h"
#include "model/rollers/show.h"

#define RK_BUZZER_KEYS "SL"

/* What the view's own motion is showing. */
typedef enum {
  RK_SHOW_EVENT_NONE,
  RK_SHOW_EVENT_QUESTION, /* the card comes up */
  RK_SHOW_EVENT_VERDICT,  /* it shows the right answer, and goes */
  RK_SHOW_EVENT_COIN,
  RK_SHOW_EVENT_PRIZE,
  RK_SHOW_EVENT_WIN,
} RkShowEvent;

typedef struct {
  const RkRules *rules;
  RkShowEvent event;
  int buzzed; /* a side, or RK_NOBODY */
  double clock_left;
} RkShowMoment;

/* Whether two people are racing, and neither has buzzed in. */
gboolean rk_show_awaits_buzz(const RkShowPosition *position, int buzzed);

/* The label of the button that starts a toss-up. */
const char *rk_show_toss_up_label(const RkShowPosition *position);

RkStageScene rk_show_scene(const RkShowPosition *position, const RkShowMoment *moment,
                           RkDiceFrame *frame);

char *rk_show_spot_name(const RkShowPosition *position, const RkRules *rules, int spot);
