import CoreData

final class SavedCard: NSManagedObject {
  @NSManaged var label: String?
  @NSManaged var digits: String?
}
