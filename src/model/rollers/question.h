/* The toss-up questions of The Show. The app words them. */
#pragma once

#include "model/rng.h"

#define RK_N_ANSWERS 3
#define RK_QUESTION_TERMS 4

/* Seeds depend on this order. Below, a, b, c and d are the terms. */
typedef enum {
  RK_QUESTION_SUM,        /* a + b */
  RK_QUESTION_DIFFERENCE, /* a - b */
  RK_QUESTION_PRODUCT,    /* a × b */
  RK_QUESTION_QUOTIENT,   /* a ÷ b */
  RK_QUESTION_PERCENT,    /* a per cent of b */
  RK_QUESTION_SEQUENCE,   /* what follows a, b, c, d */
  RK_QUESTION_MULTIPLE,   /* which is a multiple of a */
  RK_QUESTION_PRIME,      /* which is prime */
  RK_QUESTION_TILES,      /* which tiles add up to a; each answer is an RkTiles */
  RK_QUESTION_LIKELIEST,  /* which total two dice show most often */
  RK_QUESTION_WAYS,       /* in how many of their 36 ways two dice make a */
  RK_N_QUESTION_KINDS,
} RkQuestionKind;

typedef enum {
  RK_DIFFICULTY_EASY,
  RK_DIFFICULTY_MEDIUM,
  RK_DIFFICULTY_HARD,
  RK_N_DIFFICULTIES,
} RkDifficulty;

#define RK_PAN_WEIGHTS 3
#define RK_PICTURE_CLUES 2
#define RK_PICTURE_PEGS 3

typedef struct {
  int digits[RK_PICTURE_PEGS];
  int bulls;
  int cows;
} RkPictureClue;

typedef struct {
  RkQuestionKind kind;
  int terms[RK_QUESTION_TERMS];
  int answers[RK_N_ANSWERS];
  int right; /* the index of the one right answer */
} RkQuestion;

RkQuestion rk_question_new(RkQuestionKind kind, RkDifficulty difficulty, RkRng *rng);
