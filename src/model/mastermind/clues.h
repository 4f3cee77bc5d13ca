/* What follows from the scores so far, without any search for a good guess. */
#pragma once

#include "model/mastermind/slots.h"

#define RK_NO_CLUE SIZE_MAX

enum {
  RK_SURVEY_LISTED = 60, /* codes that a survey names */
  RK_SURVEY_STEPS = 12,  /* clues that it counts one by one */
};

typedef bool (*RkCodeVisitor)(RkCode code, void *data);

/* Calls `visit` for each secret that fits every clue but number `ignored`, which may be RK_NO_CLUE.
 * They come in ascending order, until it returns false. */
void rk_clues_visit(const RkCodePosition *position, size_t ignored, RkCodeVisitor visit,
                    void *data);

/* Counts those secrets, up to `capacity`, and stores them unless `codes` is NULL. */
int rk_clues_list(const RkCodePosition *position, size_t ignored, RkCode *codes, int capacity);

/* Finds the lowest of them. `code` may be NULL. To learn only whether there is one,
 * rk_clues_agree() is quicker. */
bool rk_clues_find_code(const RkCodePosition *position, size_t ignored, RkCode *code);

/* The first clue after which no secret has these pegs in their places, or RK_NO_CLUE. */
size_t rk_clues_first_against(const RkCodePosition *position, const RkSlots *slots);

/* The secrets that are still possible. */
typedef struct {
  uint32_t codes;                                           /* how many there are */
  RkCode listed[RK_SURVEY_LISTED];                          /* the first of them, ascending */
  uint32_t places[RK_CODE_MAX_SYMBOLS][RK_CODE_MAX_LENGTH]; /* codes with a digit in a place */
  uint32_t left_after[RK_SURVEY_STEPS + 1];                 /* [n]: codes that fit n clues */
} RkSurvey;

/* Looks at every code of the size, of which there may be a million. */
void rk_clues_survey(const RkCodePosition *position, RkSurvey *survey);

/* Whether none of the codes left holds that digit. */
bool rk_survey_rules_out(const RkSurvey *survey, int digit);
