/* The sounds of the three dice games. */
#pragma once

#include "app/common/play/cue-sounds.h"

extern const RkCueSound rk_dice_sounds[];
