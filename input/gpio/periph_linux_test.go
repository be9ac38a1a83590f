package gpio

import (
	"reflect"
	"testing"
)

// Without it the buttons would still work, but periph would no longer be what reads them.
func TestPeriphsDescriptorIsFound(t *testing.T) {
	if !hasDescriptor || descriptorField.Type.Kind() != reflect.Int32 {
		t.Errorf("periph's LineSet has the field %+v", descriptorField)
	}
}
