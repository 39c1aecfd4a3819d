import CoreData
import UIKit

func matching(_ format: String, _ values: Any...) -> NSPredicate {
  NSPredicate(format: format, argumentArray: values)
}
final class People: UIViewController {
  @IBOutlet var nameField: UITextField!
  let request = NSFetchRequest<NSManagedObject>(entityName: "Person")
  @IBAction func find() { request.predicate = matching("name == %@", nameField.text ?? "") }
}
