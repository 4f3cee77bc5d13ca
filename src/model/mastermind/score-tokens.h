/* The first step in reading a score: splitting it into numbers, words and signs. */
#pragma once

#include "model/text.h"

#define RK_MAX_SCORE_BYTES 80

typedef enum {
  RK_TOKEN_NUMBER,
  RK_TOKEN_BULLS,
  RK_TOKEN_HITS,
  RK_TOKEN_TOTAL, /* "score", as in "1 bull, 2 hits, score 12" */
  RK_TOKEN_A,     /* the bulls of 1A2B */
  RK_TOKEN_PLUS,
  RK_TOKEN_MINUS,

  /* What these count depends on the other tokens of the same text. */
  RK_TOKEN_B,     /* bulls in 1B2C, but hits in 1A2B */
  RK_TOKEN_H,     /* hits in 1B2H, but bulls in the 1H2B of Hit and Blow */
  RK_TOKEN_HIT,   /* hits, but bulls beside blows */
  RK_TOKEN_BLOWS, /* hits */
} RkTokenKind;

typedef struct {
  RkTokenKind kind;
  int number;  /* of an RK_TOKEN_NUMBER */
  bool is_peg; /* it can stand for one key peg, as in BWW */
} RkToken;

typedef struct {
  RkToken items[RK_MAX_SCORE_BYTES];
  int count;
} RkTokens;

/* False if the text is too long, or holds a word or sign that no score has. */
bool rk_score_tokens_read(RkSpan text, RkTokens *tokens);
