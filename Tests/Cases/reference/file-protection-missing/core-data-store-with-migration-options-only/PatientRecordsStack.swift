import CoreData

final class PatientRecordsStack {
  let coordinator: NSPersistentStoreCoordinator

  init(model: NSManagedObjectModel) throws {
    coordinator = NSPersistentStoreCoordinator(managedObjectModel: model)
    let file = URL.documentsDirectory.appendingPathComponent("PatientMedicalRecords.sqlite")
    let options = [
      NSMigratePersistentStoresAutomaticallyOption: true, NSInferMappingModelAutomaticallyOption: true,
    ]
    try coordinator.addPersistentStore(  // expect: file-protection-missing
      ofType: NSSQLiteStoreType, configurationName: nil, at: file, options: options)
  }
}
