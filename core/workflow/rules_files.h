#pragma once

#include "core/base/progress.h"
#include "core/study/rules_work.h"

class QIODevice;

// Each writer gives one CSV table. docs/rules.md lists their columns.
namespace playatlas {

/// Every mined rule, by p-value, then score, then text.
std::vector<std::uint32_t> rulesByEvidence(const RulesWork& work);

/// These of the mined rules, in this order.
void writeRulesCsv(QIODevice& device, const RulesWork& work, std::span<const std::uint32_t> order,
                   const Progress& progress = {});

/// The episodes as the miner sees them: each cell is its bin, or blank if missing or dropped.
void writeBinnedCsv(QIODevice& device, const Study& study, const Progress& progress = {});

/// Each experience by each variant.
void writeOverviewCsv(QIODevice& device, const Study& study, const Progress& progress = {});

/// The evidence's test of each single feature against each experience.
void writeAssociationsCsv(QIODevice& device, const RulesWork& work);

} // namespace playatlas
