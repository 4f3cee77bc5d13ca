/* Computer Guesses: the player holds the secret, and scores the guesses or lets the board do it.
 * The state is an RkMastermind. */
#pragma once

#include "model/mastermind/mastermind.h"
#include "model/solver/strategy.h"

typedef enum {
  RK_COMPUTER_GUESSES_STRATEGY = RK_MASTERMIND_SCORING + 1,
} RkComputerGuessesRule;

extern const RkGame rk_computer_guesses_game;

/* The move that gives `row`, counted from 0, that score: a correction if it already has one. */
RkMove rk_computer_guesses_score_move(const RkMastermind *board, int row, RkScore score);
