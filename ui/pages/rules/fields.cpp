#include "ui/pages/rules/fields.h"

#include "core/base/language.h"
#include "core/base/statistics.h"
#include "core/base/wording.h"
#include "ui/widgets/controls.h"

#include <QComboBox>

namespace playatlas {

RuleNumberField::RuleNumberField(const QString& objectName, bool percent)
    : percent_(percent), value_(missingNumber) {
    setObjectName(objectName);
    connect(this, &QLineEdit::editingFinished, this, &RuleNumberField::read);
}

void RuleNumberField::setValue(double value) {
    const double known = std::isfinite(value) ? value : missingNumber;
    // A result that arrives must not wipe what is being typed.
    if (isModified() && (known == value_ || (isMissing(known) && isMissing(value_)))) {
        return;
    }
    value_ = known;
    QLocale plain = numberLocale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    const QString digits = plain.toString(percent_ ? 100 * value : value, 'g', 12);
    setText(isMissing(known) ? QString() : (percent_ ? Tr::tr("%1%").arg(digits) : digits));
    setCursorPosition(0);
}

void RuleNumberField::read() {
    if (!isModified()) {
        return;
    }
    setModified(false);
    // The compatibility form turns the wide digits of Japanese input into plain ones.
    const QString digits = text().normalized(QString::NormalizationForm_KC).remove(u'%').trimmed();
    bool isNumber = false;
    double typed = numberLocale().toDouble(digits, &isNumber);
    // With a decimal comma 1.500 is fifteen hundred, but 2.5 and 0.125 can only be fractions.
    if (!isNumber || digits.startsWith(u"0.") || digits.startsWith(u"-0.")) {
        typed = digits.toDouble(&isNumber);
    }
    if (!digits.isEmpty() && !(isNumber && std::isfinite(typed))) {
        setValue(value_);
        return;
    }
    // Through its digits, so that 12.3% is the very number that 0.123 is.
    typed = percent_ ? QString::number(typed / 100, 'g', 14).toDouble() : typed;
    setValue(digits.isEmpty() ? missingNumber : typed);
    Q_EMIT entered(value_);
}

void fillComboBox(QComboBox* box, const std::vector<ComboChoice>& choices,
                  const QVariant& current) {
    if (box->count() != std::ssize(choices)) {
        box->clear();
        box->addItems(QStringList(std::ssize(choices)));
    }
    for (int index = 0; index < box->count(); ++index) {
        box->setItemText(index, choices[index].text);
        box->setItemData(index, choices[index].data);
        box->setItemData(index, plainToolTip(choices[index].explanation), Qt::ToolTipRole);
    }
    const auto chosen = std::ranges::find(choices, current, &ComboChoice::data);
    box->setCurrentIndex(chosen == choices.end() ? 0 : static_cast<int>(chosen - choices.begin()));
}

QComboBox* makeNamedComboBox(const QString& objectName, const QString& accessibleName) {
    QComboBox* box = makeComboBox();
    box->setObjectName(objectName);
    box->setAccessibleName(accessibleName);
    return box;
}

} // namespace playatlas
