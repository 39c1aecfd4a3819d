import CoreData

func makeHealthStore() -> NSPersistentContainer {
  let container = NSPersistentContainer(name: "MedicalRecords")
  container.persistentStoreDescriptions.first?.setOption(
    FileProtectionType.complete as NSObject, forKey: NSPersistentStoreFileProtectionKey)
  container.loadPersistentStores { _, error in
    if let error { print(error) }
  }
  return container
}
