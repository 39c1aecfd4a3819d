import RealmSwift
import UIKit

final class Person: Object {
  @Persisted var name = ""
  @Persisted var city = ""
}

func people(in realm: Realm, name: UITextField, city: UITextField) -> Results<Person> {
  let wanted = name.text ?? ""
  return realm.objects(Person.self).where { $0.name.contains(wanted) }.filter("city == %@", city.text ?? "")
}
