import UIKit

struct Visit {
  let diagnosis: String
}

final class VisitController: UIViewController {  // expect: snapshot-unprotected
  @IBOutlet private var diagnosisLabel: UILabel!
  var visit: Visit? {
    didSet { diagnosisLabel.text = visit?.diagnosis }
  }
}
