#pragma once

#include "core/base/random.h"

#include <QPoint>
#include <QRect>

#include <initializer_list>
#include <numeric>
#include <vector>

namespace playatlas::shake {

class Dice {
public:
    explicit Dice(Random random) : random_(random) {}

    bool chance(double probability) { return random_.uniform() < probability; }
    /// Both ends included.
    int between(int least, int most) {
        return least + static_cast<int>(random_.below(std::max(1, most - least + 1)));
    }
    QPoint pointIn(const QRect& area) {
        return {between(area.left(), area.right()), between(area.top(), area.bottom())};
    }
    template <typename List>
    auto oneOf(const List& list) {
        return *std::next(list.begin(), random_.below(list.size()));
    }
    template <typename Item>
    Item oneOf(std::initializer_list<Item> list) {
        return oneOf<std::initializer_list<Item>>(list);
    }
    /// One of the items, each as likely as its member `weight` says.
    template <typename Item>
    const Item& weighted(const std::vector<Item>& items) {
        const auto add = [](double sum, const Item& item) { return sum + item.weight; };
        double left = random_.uniform() * std::accumulate(items.begin(), items.end(), 0.0, add);
        for (const Item& item : items) {
            left -= item.weight;
            if (left < 0) {
                return item;
            }
        }
        return items.back();
    }

private:
    Random random_;
};

} // namespace playatlas::shake
