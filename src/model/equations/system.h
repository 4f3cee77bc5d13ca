/* A system is what lies on the pans of one scale, or of two: one equation for each. */
#pragma once

#include "model/refusal.h"
#include "model/text.h"

#define RK_MOST_EQUATIONS 2

/* What one pan holds. */
#define RK_MOST_BOXES 12 /* of each kind */
#define RK_MOST_UNITS 100
#define RK_MOST_BALLOONS 20

/* Records store these numbers. */
typedef enum {
  RK_TERM_X,
  RK_TERM_Y,
  RK_TERM_UNITS, /* weights, or below 0 balloons: the two cancel as soon as they meet */
  RK_N_TERMS,
} RkTerm;

#define RK_N_UNKNOWNS 2 /* the terms before RK_TERM_UNITS */

typedef struct {
  int terms[RK_N_TERMS];
} RkExpression;

typedef struct {
  RkExpression sides[2]; /* left and right */
} RkEquation;

/* It has as many kinds of box as equations. */
typedef struct {
  int count;
  RkEquation equations[RK_MOST_EQUATIONS];
} RkSystem;

/* What each kind of box weighs. */
typedef struct {
  int boxes[RK_N_UNKNOWNS];
} RkSolution;

bool rk_term_fits(RkTerm term, int amount);
int rk_expression_boxes(const RkExpression *expression);
bool rk_expression_is_only_boxes(const RkExpression *expression);

/* How many more of a term the left pan holds than the right. */
int rk_equation_excess(const RkEquation *equation, RkTerm term);

/* How much heavier the left pan is than the right. */
int rk_equation_surplus(const RkEquation *equation, const RkSolution *solution);

/* The most equal parts that both pans split into; 0 if they are empty. */
int rk_equation_most_parts(const RkEquation *equation);

/* The kind of box that lies alone against weights alone, or else RK_TERM_UNITS. */
RkTerm rk_equation_lone_box(const RkEquation *equation);

/* Each kind of box lies alone against weights, whether or not the beams are level. */
bool rk_system_has_lone_boxes(const RkSystem *system);

RkRefusal rk_system_check_fit(const RkSystem *system);

/* Finds the one answer in whole weights, or says why there is none. No term is past a million. */
RkRefusal rk_system_solve(const RkSystem *system, RkSolution *solution);

/* "2x + 3" and "4x − 5 = x + 7". The sign follows `surplus`: =, > or <. */
void rk_expression_write(const RkExpression *expression, RkText *text);
void rk_equation_write(const RkEquation *equation, int surplus, RkText *text);

/* Its equations with a semicolon between them, as they could be typed. */
void rk_system_write(const RkSystem *system, RkText *text);
