/* The toss-up questions of The Show. The app words them. */
#pragma once

#include <stdbool.h>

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
  RK_QUESTION_MISSING,    /* a × ? = b */
  RK_QUESTION_FRACTION,   /* a/b of c */
  RK_QUESTION_REMAINDER,  /* what a ÷ b leaves */
  RK_QUESTION_SQUARE,     /* which is a square number */

  /* These come with a picture. */
  RK_QUESTION_PANS,  /* which of `pans` goes down; each answer is an RkPanAnswer */
  RK_QUESTION_CODE,  /* which code fits `clues`; each answer is its digits, read as a number */
  RK_QUESTION_SAFER, /* which board has the fewest bad rolls; each answer is an RkTiles */
  RK_N_QUESTION_KINDS,
} RkQuestionKind;

/* How many kinds generator 0 has. */
#define RK_N_FIRST_QUESTION_KINDS RK_QUESTION_MISSING

typedef enum {
  RK_PAN_LEFT = 1,
  RK_PAN_NEITHER,
  RK_PAN_RIGHT,
} RkPanAnswer;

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
  int hits;
} RkPictureClue;

typedef struct {
  RkQuestionKind kind;
  int terms[RK_QUESTION_TERMS];
  int answers[RK_N_ANSWERS];
  int right;                   /* the index of the one right answer */
  int pans[2][RK_PAN_WEIGHTS]; /* the weights on the left and the right; 0 is none */
  RkPictureClue clues[RK_PICTURE_CLUES];
} RkQuestion;

static inline bool rk_question_has_picture(const RkQuestion *question) {
  return question->kind >= RK_QUESTION_PANS;
}
