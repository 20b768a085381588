#include "ui/pages/preferences/compare_view.h"

#include "core/base/wording.h"
#include "ui/pages/preferences/block_list.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>

namespace playatlas::preference {

CompareView::CompareView()
    : first_(makeComboBox()), second_(makeComboBox()), blocks_(new BlockList) {
    first_->setObjectName("firstRun");
    first_->setAccessibleName(Tr::tr("First run"));
    second_->setObjectName("secondRun");
    second_->setAccessibleName(Tr::tr("Second run"));
    auto* row = new QHBoxLayout;
    first_->setMinimumContentsLength(12);
    second_->setMinimumContentsLength(12);
    row->addWidget(first_);
    row->addWidget(makeLabel(Tr::tr("against")));
    row->addWidget(second_);
    row->addStretch(1);
    QFrame* card = makeCard();
    static_cast<QVBoxLayout*>(card->layout())->addLayout(row);
    card->layout()->addWidget(blocks_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(card);
    column->addStretch(1);
    for (QComboBox* box : {first_, second_}) {
        connect(box, &QComboBox::activated, this, &CompareView::compare);
    }
}

void CompareView::setRuns(const std::vector<KeptRunPointer>& runs) {
    if (runs == runs_) {
        return;
    }
    if (!std::ranges::equal(runs, runs_, {}, &KeptRun::number, &KeptRun::number)) {
        for (QComboBox* box : {first_, second_}) {
            box->clear();
            for (const KeptRunPointer& run : runs) {
                box->addItem(run->title());
            }
            box->setCurrentIndex(box->count() - (box == first_ ? 1 : 2));
        }
    }
    runs_ = runs;
    compare();
}

void CompareView::compare() {
    blocks_->setBlocks(report::runComparisonBlocks(*runs_[first_->currentIndex()],
                                                   *runs_[second_->currentIndex()]));
}

} // namespace playatlas::preference
