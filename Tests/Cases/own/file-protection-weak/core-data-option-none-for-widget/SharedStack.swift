import CoreData

func makeSharedContainer() -> NSPersistentContainer {
    let container = NSPersistentContainer(name: "Habits")
    for description in container.persistentStoreDescriptions {
        description.setOption(FileProtectionType.none.rawValue as NSString, forKey: NSPersistentStoreFileProtectionKey) // expect: file-protection-weak
    }
    container.loadPersistentStores { _, _ in }
    return container
}
