import CoreData

func attach(coordinator: NSPersistentStoreCoordinator, file: NSURL) throws {
  let options = [NSPersistentStoreFileProtectionKey: NSFileProtectionComplete]
  try coordinator.addPersistentStoreWithType(
    NSSQLiteStoreType, configuration: nil, URL: file, options: options)
}
