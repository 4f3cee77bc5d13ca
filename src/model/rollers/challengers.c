#include "model/rollers/challengers.h"

#include <assert.h>

#include "model/rollers/dice.h"

static const RkChallenger ladder[RK_N_MACHINES] = {
    /* Translators: this and the next six are reckoning machines that play in a game show */
    {N_("Abacus"), N_("Slow. Good at adding, poor at chance. It never passes."), 45, 7000,
     RK_SUBJECT_ADDING, RK_SUBJECT_CHANCE, RK_DICE_WAYS, RK_METHOD_RANDOM},
    {N_("Slide Rule"), N_("Hasty. Good at times tables, poor at adding. It takes big risks."), 52,
     4600, RK_SUBJECT_TIMES, RK_SUBJECT_ADDING, 20, RK_METHOD_RANDOM},
    {N_("Pascaline"), N_("Steady. Good at chance, poor at times tables. It likes a gamble."), 74,
     4200, RK_SUBJECT_CHANCE, RK_SUBJECT_TIMES, 13, RK_METHOD_GREEDY},
    {N_("Cash Register"), N_("Brisk. Good at adding, poor at patterns. It takes some risks."), 78,
     3800, RK_SUBJECT_ADDING, RK_SUBJECT_PATTERNS, 9, RK_METHOD_GREEDY},
    {N_("Difference Engine"), N_("Thorough. Good at patterns, poor at chance. It is cautious."), 88,
     3500, RK_SUBJECT_PATTERNS, RK_SUBJECT_CHANCE, 5, RK_METHOD_GREEDY},
    {N_("Calculator"), N_("Quick. Good at times tables, poor at patterns. It hates a risk."), 94,
     3000, RK_SUBJECT_TIMES, RK_SUBJECT_PATTERNS, 2, RK_METHOD_GREEDY},
    {N_("Mainframe"), N_("Very quick, and never wrong. It plays the dice perfectly."), 100, 2200,
     .method = RK_METHOD_EXACT},
};

const RkChallenger *rk_challenger(RkMachine machine) {
  assert(machine < RK_N_MACHINES);
  return &ladder[machine];
}

RkSubject rk_question_subject(RkQuestionKind kind) {
  switch (kind) {
  case RK_QUESTION_SUM:
  case RK_QUESTION_DIFFERENCE:
  case RK_QUESTION_TILES:
  case RK_QUESTION_PANS:
    return RK_SUBJECT_ADDING;
  case RK_QUESTION_SEQUENCE:
  case RK_QUESTION_PRIME:
  case RK_QUESTION_SQUARE:
  case RK_QUESTION_CODE:
    return RK_SUBJECT_PATTERNS;
  case RK_QUESTION_LIKELIEST:
  case RK_QUESTION_WAYS:
  case RK_QUESTION_SAFER:
    return RK_SUBJECT_CHANCE;
  default:
    return RK_SUBJECT_TIMES;
  }
}

int rk_challenger_right_in_100(const RkChallenger *challenger, RkQuestionKind kind) {
  const RkSubject subject = rk_question_subject(kind);
  if (subject == challenger->strong)
    return (100 + challenger->right_in_100) / 2;
  return subject == challenger->weak ? challenger->right_in_100 * 2 / 3 : challenger->right_in_100;
}

int rk_challenger_milliseconds(const RkChallenger *challenger, RkQuestionKind kind) {
  const RkSubject subject = rk_question_subject(kind);
  const int percent = subject == challenger->strong ? 75 : subject == challenger->weak ? 150 : 100;
  /* A person needs time to take in a picture, so the computer gives them that. */
  const int looks = rk_question_has_picture(&(RkQuestion){kind}) ? 2 : 1;
  return challenger->least_milliseconds * looks * percent / 100;
}
