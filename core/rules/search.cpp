#include "core/rules/search.h"

#include "core/base/parallel.h"

#include <boost/sort/pdqsort/pdqsort.hpp>
#include <hwy/aligned_allocator.h>

#include <optional>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/rules/search.cpp"
#include <hwy/foreach_target.h>

#include "core/rules/bit_kernel-inl.h"
#include "core/rules/pair_sieve-inl.h"

HWY_BEFORE_NAMESPACE();
namespace playatlas::rules::HWY_NAMESPACE {
namespace {

constexpr std::uint64_t batchRules = 8192;
constexpr std::uint64_t batchWork = std::uint64_t{1} << 24;

/// A candidate that keeps a premise above the support.
struct Extension {
    std::uint32_t index = 0; ///< Into the problem's candidates; while counting, into the level.
    std::uint32_t both = 0;
};

/// The extensions of one premise, each as a bitset over just those episodes that have the premise
/// and the outcome. So the bitsets shrink as the search deepens. A tile interleaves one bitset for
/// each vector lane, and counting needs no sum across lanes.
struct Level {
    std::vector<Extension> extensions; ///< The first `size` are in use.
    std::size_t size = 0;
    std::size_t words = 0;
    hwy::AlignedFreeUniquePtr<Word[]> tiles;
    std::size_t capacity = 0;
    std::optional<PairSieve> sieve; ///< Only of a first level with many extensions.

    Word* lane(std::size_t index) const {
        return tiles.get() + index / lanes * lanes * words + index % lanes;
    }

    void shape(std::size_t episodes) {
        words = wordsFor(episodes);
        const std::size_t needed = (size + lanes - 1) / lanes * lanes * words;
        if (needed > capacity) {
            capacity = needed + needed / 2;
            tiles = hwy::AllocateAligned<Word>(capacity);
            if (!tiles) {
                throw std::bad_alloc();
            }
        }
        // Empty lanes of the last tile must count nothing.
        for (std::size_t word = 1; word <= words; ++word) {
            hn::Store(hn::Zero(WordTag()), WordTag(), tiles.get() + needed - word * lanes);
        }
    }
};

/// One part of a search. Level d extends the premise of d conditions.
class Walker {
public:
    Walker(const SearchProblem& problem, const Counts& totals, const BatchReceiver& receive,
           std::size_t part)
        : problem_(problem), receive_(receive), totals_(totals),
          fewest_(problem.thresholds.fewestEpisodes(totals.rated)),
          maxLength_(problem.maxLength == 0 ? hopelessLength : problem.maxLength),
          mask_(wordsFor(totals.consequent)), counts_(problem.candidates.size() + lanes) {
        batch_.part = part;
    }

    void walk(const Level& root, std::size_t starts) {
        for (std::size_t index = batch_.part; index < starts; index += problem_.parts) {
            consider(0, root.extensions[index], problem_.rated.data(), RuleType::Static);
            if (maxLength_ > 1 && index + 1 < root.size) {
                descend(0, root, index, problem_.rated.data(), RuleType::Static);
            }
        }
        flush();
    }

private:
    void flush() {
        receive_(batch_);
        batch_.found.rules.clear();
        batch_.found.pool.clear();
        batch_.premises = 0;
        batch_.words = 0;
    }

    /// Lists the premise of `depth` conditions plus this extension, if that is a rule.
    HWY_INLINE void consider(std::size_t depth, Extension extension, const Word* matching,
                             RuleType type) {
        const Candidate& candidate = problem_.candidates[extension.index];
        Counts counts = totals_;
        counts.both = extension.both;
        counts.premise = countIntersection(matching, candidate.episodes, problem_.rated.size());
        ++batch_.premises;
        batch_.words += problem_.rated.size();
        if (!problem_.thresholds.metBy(counts)) {
            return;
        }
        std::vector<ItemId>& pool = batch_.found.pool;
        batch_.found.rules.push_back({.firstItem = static_cast<std::uint32_t>(pool.size()),
                                      .outcome = problem_.outcome,
                                      .matching = counts.premise,
                                      .both = counts.both,
                                      .length = static_cast<std::uint8_t>(depth + 1),
                                      .type = std::min(type, candidate.type)});
        for (std::size_t index = 0; index < depth; ++index) {
            pool.push_back(premise_[index]);
        }
        pool.push_back(candidate.item);
    }

    /// Counts the tiles from `first` on against mask_, and lists the lanes that reach the support.
    /// It counts `Head` words, and goes on only while a lane can still get there.
    template <std::size_t Head>
    std::size_t countFrom(const Level& level, std::size_t first, std::int64_t ahead,
                          Extension* HWY_RESTRICT found) {
        const WordTag tag;
        const std::size_t words = level.words;
        const std::size_t size = level.size;
        Word head[Head];
        for (std::size_t word = 0; word < Head; ++word) {
            head[word] = mask_[word];
            ahead -= static_cast<std::int64_t>(hwy::PopCount(head[word]));
        }
        const std::int64_t tooFew = std::int64_t{fewest_} - 1;
        Word* HWY_RESTRICT counts = counts_.data();
        std::size_t count = 0;
        for (std::size_t start = first / lanes * lanes; start < size; start += 64) {
            const std::size_t span = std::min<std::size_t>(64, size - start);
            const Word* tile = level.lane(start);
            Word alive = 0;
            for (std::size_t offset = 0; offset < span; offset += lanes, tile += lanes * words) {
                const Words sum = countInTile(tile, head, Head);
                hn::StoreU(sum, tag, counts + start + offset);
                alive |= lanesOver(sum, tooFew - ahead) << offset;
            }
            alive &= start < first ? ~Word{0} << (first - start) : ~Word{0};
            if (words > Head) {
                alive = finishCounts(level, start, alive, Head, ahead);
            }
            for (; alive != 0; alive &= alive - 1) {
                const std::size_t index = start + hwy::Num0BitsBelowLS1Bit_Nonzero64(alive);
                found[count++] = {static_cast<std::uint32_t>(index),
                                  static_cast<std::uint32_t>(counts[index])};
            }
        }
        return count;
    }

    /// Counts the words past `done` in the tiles that have a lane alive; returns those still so.
    Word finishCounts(const Level& level, std::size_t start, Word alive, std::size_t done,
                      std::int64_t ahead) {
        const WordTag tag;
        constexpr Word oneTile = (Word{1} << lanes) - 1;
        while (done < level.words && alive != 0) {
            const std::size_t run = std::min({longestRun, level.words - done, done + 2});
            const Word* mask = mask_.data() + done;
            for (std::size_t word = 0; word < run; ++word) {
                ahead -= static_cast<std::int64_t>(hwy::PopCount(mask[word]));
            }
            Word still = 0;
            for (Word left = alive; left != 0;) {
                const std::size_t offset = hwy::Num0BitsBelowLS1Bit_Nonzero64(left) / lanes * lanes;
                left &= ~(oneTile << offset);
                Word* counts = counts_.data() + start + offset;
                const Word* tile = level.lane(start + offset) + done * lanes;
                const Words sum = hn::Add(hn::LoadU(tag, counts), countInTile(tile, mask, run));
                hn::StoreU(sum, tag, counts);
                still |= lanesOver(sum, std::int64_t{fewest_} - 1 - ahead) << offset;
            }
            alive &= still;
            done += run;
        }
        return alive;
    }

    /// As countFrom(), for just the extensions that pass the level's sieve.
    std::size_t countSieved(const Level& level, std::size_t first, std::uint32_t both,
                            Extension* found) {
        episodes_.resize(both);
        std::uint32_t* next = episodes_.data();
        forEachBit(mask_, [&next](std::size_t at) { *next++ = static_cast<std::uint32_t>(at); });
        std::size_t count = 0;
        level.sieve->forEachPartner(
            first, episodes_, both - fewest_, [&](std::size_t index) HWY_ATTR {
                const Word* lane = level.lane(index);
                std::size_t shared = 0;
                for (std::size_t word = 0; word < level.words; ++word) {
                    shared += hwy::PopCount(lane[word * lanes] & mask_[word]);
                }
                if (shared >= fewest_) {
                    found[count++] = {static_cast<std::uint32_t>(index),
                                      static_cast<std::uint32_t>(shared)};
                }
            });
        return count;
    }

    /// The later extensions of a level that reach the support together with the one at `index`.
    std::size_t countExtensions(const Level& level, std::size_t index, Extension* found) {
        const Word* lane = level.lane(index);
        for (std::size_t word = 0; word < level.words; ++word) {
            mask_[word] = lane[word * lanes];
        }
        batch_.words += (level.size - index - 1) * level.words / 4;
        if (level.sieve && level.size - index > PairSieve::fewestCandidates / 2) {
            return countSieved(level, index + 1, level.extensions[index].both, found);
        }
        // A typical extension misses over half of the episodes. Once that is more than the
        // premise has to spare, most are out.
        const std::size_t both = level.extensions[index].both;
        const std::size_t enough = (2 * (both - fewest_) + 8) * level.words;
        const auto ahead = static_cast<std::int64_t>(both);
        if (level.words == 1 || enough <= both) {
            return countFrom<1>(level, index + 1, ahead, found);
        }
        if (level.words == 2 || enough <= 2 * both) {
            return countFrom<2>(level, index + 1, ahead, found);
        }
        return level.words == 3 || enough <= 3 * both
                   ? countFrom<3>(level, index + 1, ahead, found)
                   : countFrom<4>(level, index + 1, ahead, found);
    }

    /// Visits all premises that add the extension at `index` and then some later ones.
    void descend(std::size_t depth, const Level& level, std::size_t index, const Word* matching,
                 RuleType type) {
        if (depth + 2 >= hopelessLength) {
            batch_.hopeless = true;
        }
        if (batch_.hopeless || batch_.found.rules.size() >= batchRules ||
            batch_.words >= batchWork) {
            flush();
        }
        Level& next = levels_[depth];
        if (next.extensions.size() < level.size) {
            next.extensions.resize(level.size);
        }
        next.size = countExtensions(level, index, next.extensions.data());
        if (next.size == 0) {
            return;
        }
        const Candidate& added = problem_.candidates[level.extensions[index].index];
        premise_[depth] = added.item;
        type = std::min(type, added.type);
        Bits& narrowed = matching_[depth];
        narrowed.resize(problem_.rated.size());
        for (std::size_t word = 0; word < narrowed.size(); ++word) {
            narrowed[word] = matching[word] & added.episodes[word];
        }
        const bool deeper = next.size > 1 && depth + 2 < maxLength_;
        if (deeper) {
            next.shape(level.extensions[index].both);
        }
        for (std::size_t place = 0; place < next.size; ++place) {
            Extension& extension = next.extensions[place];
            if (deeper) {
                packIntoLane(level.lane(extension.index), lanes, mask_.data(), level.words,
                             next.lane(place));
            }
            extension.index = level.extensions[extension.index].index;
            consider(depth + 1, extension, narrowed.data(), type);
        }
        for (std::size_t place = 0; deeper && place + 1 < next.size; ++place) {
            descend(depth + 1, next, place, narrowed.data(), type);
        }
    }

    const SearchProblem& problem_;
    const BatchReceiver& receive_;
    Counts totals_;
    std::uint32_t fewest_;
    std::size_t maxLength_;
    Bits mask_;
    Bits counts_;
    std::vector<std::uint32_t> episodes_; ///< Those of mask_, while sieving.
    std::array<Level, hopelessLength> levels_;
    std::array<Bits, hopelessLength> matching_;
    std::array<ItemId, hopelessLength> premise_{};
    SearchBatch batch_;
};

} // namespace

std::uint32_t countBothKernel(BitsView first, BitsView second) {
    return countIntersection(first.data(), second.data(), first.size());
}

void searchKernel(const SearchProblem& problem, const BatchReceiver& receive) {
    const Counts totals{.rated = countBothKernel(problem.rated, problem.rated),
                        .consequent = countBothKernel(problem.holds, problem.holds)};
    const std::uint32_t fewest = problem.thresholds.fewestEpisodes(totals.rated);
    // Needed candidates come first, so that premises which start with one are all there are.
    // Rare ones come before common ones, since they rule out the most.
    std::vector<std::uint64_t> order;
    order.reserve(problem.candidates.size());
    std::size_t starts = 0;
    for (std::size_t index = 0; index < problem.candidates.size(); ++index) {
        const Candidate& candidate = problem.candidates[index];
        const std::uint64_t both =
            countIntersection(problem.holds.data(), candidate.episodes, problem.holds.size());
        if (both >= fewest) {
            const bool needed = candidate.type <= problem.neededType;
            starts += needed ? 1 : 0;
            order.push_back(std::uint64_t{needed ? 0U : 1U} << 48 | both << 16 | index);
        }
    }
    if (starts == 0) {
        return;
    }
    boost::sort::pdqsort(order.begin(), order.end());
    Level root{std::vector<Extension>(order.size()), order.size()};
    root.shape(totals.consequent);
    for (std::size_t place = 0; place < root.size; ++place) {
        const auto index = static_cast<std::uint16_t>(order[place]);
        root.extensions[place] = {index, static_cast<std::uint32_t>(order[place] >> 16)};
        packIntoLane(problem.candidates[index].episodes, 1, problem.holds.data(),
                     problem.holds.size(), root.lane(place));
    }
    if (root.size >= PairSieve::fewestCandidates && problem.maxLength != 1) {
        root.sieve.emplace(root.size, root.words, [&](std::size_t place, std::size_t word) {
            return root.lane(place)[word * lanes];
        });
    }
    parallelFor(problem.parts, [&](std::size_t part) HWY_ATTR {
        Walker(problem, totals, receive, part).walk(root, starts);
    });
}

} // namespace playatlas::rules::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace playatlas::rules {

HWY_EXPORT(countBothKernel);
HWY_EXPORT(searchKernel);

std::uint32_t countBoth(BitsView first, BitsView second) {
    return HWY_DYNAMIC_DISPATCH(countBothKernel)(first, second);
}

void searchPremises(const SearchProblem& problem, const BatchReceiver& receive) {
    HWY_DYNAMIC_DISPATCH(searchKernel)(problem, receive);
}

} // namespace playatlas::rules
#endif
