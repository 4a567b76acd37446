/* The shop's page: land, trees and tools. */
#ifndef WEASELS_UI_RANCH_PAGES_MARKET_H
#define WEASELS_UI_RANCH_PAGES_MARKET_H

#include "ui/ranch/pages/desk.h"

extern const struct page shop_page;

#endif
