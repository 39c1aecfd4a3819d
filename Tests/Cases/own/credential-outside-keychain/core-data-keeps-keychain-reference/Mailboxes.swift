import CoreData
import KeychainSwift

final class Mailbox: NSManagedObject {
  @NSManaged var itemName: String
}

func addMailbox(password: String, in context: NSManagedObjectContext) throws {
  let itemName = UUID().uuidString
  KeychainSwift().set(password, forKey: itemName)
  let mailbox = Mailbox(context: context)
  mailbox.itemName = itemName
  try context.save()
}
