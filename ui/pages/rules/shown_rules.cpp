#include "ui/pages/rules/shown_rules.h"

#include "core/base/wording.h"
#include "core/rules/verdicts.h"

namespace playatlas {

QString ruleVerdict(const ShownRules& shown, std::uint32_t index) {
    QStringList verdict{verdictSentence(testOf(shown.evidence(), index))};
    if (shown.set.rules[index].redundant) {
        verdict << Tr::tr("Redundant: some of its conditions alone are as often right.");
    } else if (shown.isPartlySupported(index)) {
        verdict << Tr::tr("But one of its conditions adds no more than chance would.");
    }
    return paragraph(verdict);
}

} // namespace playatlas
