// Compiled once for each vector target: hence the toggled include guard.
#if defined(PLAYATLAS_RULES_PAIR_SIEVE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PLAYATLAS_RULES_PAIR_SIEVE_INL_H
#undef PLAYATLAS_RULES_PAIR_SIEVE_INL_H
#else
#define PLAYATLAS_RULES_PAIR_SIEVE_INL_H
#endif

#include "core/rules/bit_kernel-inl.h"

#include <array>

HWY_BEFORE_NAMESPACE();
namespace playatlas::rules::HWY_NAMESPACE {

/// Afterwards bit c of word r is what bit r of word c was.
inline void transposeBits(std::array<Word, 64>& square) {
    Word low = 0xffffffff;
    for (std::size_t side = 32; side > 0; side /= 2, low ^= low << side) {
        for (std::size_t first = 0; first < 64; first += 2 * side) {
            for (std::size_t row = first; row < first + side; ++row) {
                const Word differing = ((square[row] >> side) ^ square[row + side]) & low;
                square[row] ^= differing << side;
                square[row + side] ^= differing;
            }
        }
    }
}

/// A counter for each bit of a vector, with one vector for each binary digit.
class BitCounters {
public:
    static constexpr std::size_t digitsAtOnce = 4;
    static constexpr std::size_t addedAtOnce = std::size_t{1} << digitsAtOnce;

    /// They overflow on passing `most`.
    explicit BitCounters(std::uint32_t most)
        : highCount_(std::bit_width(most >> digitsAtOnce)), overflowed_(hn::Zero(WordTag())) {
        const auto digitOfStart = [most](std::size_t digit) HWY_ATTR {
            return hn::Set(WordTag(), Word{(most >> digit) & 1U} - 1);
        };
        for (std::size_t digit = 0; digit < digitsAtOnce; ++digit) {
            low_[digit] = digitOfStart(digit);
        }
        for (std::size_t digit = 0; digit < highCount_; ++digit) {
            high_[digit] = digitOfStart(digitsAtOnce + digit);
        }
    }

    /// Adds the addedAtOnce vectors whose numbers `picked` begins with.
    HWY_INLINE void add(const Word* vectors, const std::uint32_t* picked) {
        Words carry = carryOf<digitsAtOnce>(vectors, picked);
        for (std::size_t digit = 0; digit < highCount_; ++digit) {
            const Words before = high_[digit];
            high_[digit] = hn::Xor(before, carry);
            carry = hn::And(before, carry);
        }
        overflowed_ = hn::Or(overflowed_, carry);
    }

    Words within() const { return hn::Not(overflowed_); }

private:
    /// Adds 2^Digits vectors to that many low digits, by carry-save adders.
    template <std::size_t Digits>
    HWY_INLINE Words carryOf(const Word* vectors, const std::uint32_t* picked) {
        if constexpr (Digits == 0) {
            return hn::LoadU(WordTag(), vectors + *picked * lanes);
        } else {
            const Words first = carryOf<Digits - 1>(vectors, picked);
            const Words second = carryOf<Digits - 1>(vectors, picked + (1U << (Digits - 1)));
            const Words either = hn::Xor(first, second);
            const Words before = low_[Digits - 1];
            low_[Digits - 1] = hn::Xor(before, either);
            return hn::Or(hn::And(first, second), hn::And(before, either));
        }
    }

    std::size_t highCount_;
    Words overflowed_;
    Words low_[digitsAtOnce];
    Words high_[32 - digitsAtOnce];
};

/// Among hundreds of candidates nearly no two reach the support together. This holds a bit for each
/// candidate that an episode lacks, and so rules out a whole vector of partners at once, while it
/// looks only at the episodes of the first one.
class PairSieve {
public:
    /// With fewer candidates, a vector's bits would mostly lie idle.
    static constexpr std::size_t fewestCandidates = 1024;

    /// wordOf(candidate, word) gives the candidates' episodes.
    template <typename WordOf>
    PairSieve(std::size_t candidates, std::size_t words, const WordOf& wordOf)
        : candidates_(candidates), groupWords_(64 * words * lanes),
          lacking_((candidates + groupSize - 1) / groupSize * groupWords_, ~Word{0}) {
        std::array<Word, 64> square{};
        for (std::size_t first = 0; first < candidates; first += 64) {
            Word* target = &lacking_[first / groupSize * groupWords_ + first / 64 % lanes];
            for (std::size_t word = 0; word < words; ++word) {
                for (std::size_t index = 0; index < 64; ++index) {
                    square[index] = first + index < candidates ? wordOf(first + index, word) : 0;
                }
                transposeBits(square);
                for (std::size_t episode = 0; episode < 64; ++episode) {
                    target[(64 * word + episode) * lanes] = ~square[episode];
                }
            }
        }
    }

    /// Visits, in order, the candidates from `first` on that lack at most `spare` of the episodes,
    /// and a few that lack a little more.
    template <typename Visit>
    void forEachPartner(std::size_t first, std::span<const std::uint32_t> episodes,
                        std::uint32_t spare, const Visit& visit) const {
        const WordTag tag;
        for (std::size_t group = first / groupSize; group * groupSize < candidates_; ++group) {
            BitCounters lacks(spare);
            for (std::size_t done = 0; done + BitCounters::addedAtOnce <= episodes.size() &&
                                       !hn::AllTrue(tag, hn::Eq(lacks.within(), hn::Zero(tag)));
                 done += BitCounters::addedAtOnce) {
                lacks.add(&lacking_[group * groupWords_], &episodes[done]);
            }
            std::array<Word, lanes> partners{};
            hn::StoreU(lacks.within(), tag, partners.data());
            forEachBit(partners, [&](std::size_t bit) HWY_ATTR {
                if (const std::size_t index = group * groupSize + bit;
                    index >= first && index < candidates_) {
                    visit(index);
                }
            });
        }
    }

private:
    static constexpr std::size_t groupSize = 64 * lanes;

    std::size_t candidates_;
    std::size_t groupWords_;
    Bits lacking_; ///< For each group of candidates, a vector for each episode.
};

} // namespace playatlas::rules::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
