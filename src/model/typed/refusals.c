#include "model/typed/refusals.h"

const RkReason rk_refused_no_number = {N_("A number is needed.")};
const RkReason rk_refused_not_a_number = {N_("That is not a number.")};
const RkReason rk_refused_not_whole = {N_("That is not a whole number.")};
const RkReason rk_refused_number_too_large = {
    N_("A number can have at most 11 digits before its decimals.")};
const RkReason rk_refused_too_many_places = {N_("A number can have at most 6 decimals.")};
const RkReason rk_refused_too_many_numbers = {N_("There can be at most 20 numbers.")};
const RkReason rk_refused_text_too_long = {
    N_("That text is too long for a list of at most 20 numbers.")};
const RkReason rk_refused_unclear_comma = {
    N_("One number or two? Put a space after the comma for two, or use a point for decimals.")};
const RkReason rk_refused_unclear_mark = {
    N_("Thousands or decimals? Leave out the mark for thousands, or add a 0 for decimals.")};
const RkReason rk_refused_unclear_space = {
    N_("One number or two? Leave out the space for one, or use a semicolon for two.")};
