import CoreData
import UIKit

final class AddCardController: UIViewController {
  @IBOutlet private var creditCardNumberField: UITextField!
  var context: NSManagedObjectContext!

  @IBAction private func save() {
    let card = SavedCard(context: context)
    card.label = "Personal"
    card.digits = creditCardNumberField.text  // expect: sensitive-cleartext-storage
    try? context.save()
  }
}
