#include "model/equations/refusals.h"

const RkReason rk_refused_pan_lacks = {N_("A pan does not hold that much.")};
const RkReason rk_refused_pan_full = {N_("That would not fit on the pans.")};
const RkReason rk_refused_uneven_split = {
    N_("The pans cannot both be split into that many equal parts.")};
const RkReason rk_refused_unsteady = {N_("First make up for what was done to one pan alone.")};
/* Translators: to swap is to put, in place of some boxes, what they are known to equal */
const RkReason rk_refused_swap_source = {N_("To swap, one pan has to hold nothing but boxes.")};
const RkReason rk_refused_swap_target = {N_("No pan of the other scale holds those boxes.")};

const RkReason rk_refused_unreadable_equation = {
    N_("That cannot be read as an equation. Write it like 2x + 3 = 11.")};
const RkReason rk_refused_equals_sign = {
    N_("An equation has one equals sign, with something on each side.")};
const RkReason rk_refused_too_many_unknowns = {
    N_("There is room for at most two equations and two letters.")};
const RkReason rk_refused_not_linear = {N_("A box times a box does not fit on the pans.")};
const RkReason rk_refused_fraction = {
    N_("Fractions and decimals do not fit on the pans: use whole numbers.")};

const RkReason rk_refused_no_equation = {
    N_("The pans need an equation that makes a puzzle, such as 2x + 3 = 11.")};
const RkReason rk_refused_no_unknown = {N_("The equation needs a letter for the box, such as x.")};
const RkReason rk_refused_spare_equation = {N_("Two equations need two letters, such as x and y.")};
const RkReason rk_refused_no_answer = {
    N_("That has no answer: no weight of the box makes the pans level.")};
const RkReason rk_refused_many_answers = {
    N_("That has many answers, and a puzzle needs exactly one.")};
const RkReason rk_refused_answer_not_whole = {N_("The answer is not a whole weight.")};
const RkReason rk_refused_answer_not_positive = {
    N_("The answer is not a whole weight of 1 or more.")};
const RkReason rk_refused_negative_boxes = {
    N_("A negative number of boxes does not fit on the pans. Write x − y = 2 as x = y + 2.")};
const RkReason rk_refused_too_much_for_pans = {
    N_("That does not fit on the pans: each holds 12 boxes of a kind, and weights up to 100 or 20 "
       "balloons.")};
const RkReason rk_refused_no_room_to_solve = {
    N_("No way to solve it was found whose steps fit on the pans.")};
