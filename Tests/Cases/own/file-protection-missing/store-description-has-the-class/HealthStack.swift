import CoreData

final class HealthStack {
  let container = NSPersistentContainer(name: "MedicalRecords")

  init(onFailure: @escaping (Error) -> Void) {
    let store = NSPersistentStoreDescription(url: .applicationSupportDirectory.appending(path: "MedicalRecords.sqlite"))
    store.setOption(FileProtectionType.complete as NSObject, forKey: NSPersistentStoreFileProtectionKey)
    container.persistentStoreDescriptions = [store]
    container.loadPersistentStores { _, error in
      if let error { onFailure(error) }
    }
  }
}
